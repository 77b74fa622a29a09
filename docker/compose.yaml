# docker compose -f docker/compose.yaml up --build
name: posewire

services:
  posewire:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: posewire
    command: [serve, "${SOURCE:-camera}"]
    restart: unless-stopped
    init: true
    stop_grace_period: 20s # A camera may take 6 s to close.
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - data:/data
      # The live tree, not `devices:`, since a replugged camera comes back under another number.
      - /dev:/dev
    device_cgroup_rules:
      - "c 81:* rmw" # video4linux
      - "c 189:* rmw" # USB
    group_add:
      - "${VIDEO_GID:-44}" # The host's video group
    tmpfs:
      - /tmp
      - /dev/shm:size=256m,mode=1777
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
