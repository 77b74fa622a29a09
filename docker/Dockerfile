# From the repository's root: docker build -f docker/Dockerfile -t posewire .
FROM node:22-bookworm-slim AS node

# On ARM, pyrealsense2 is built only for this Python, and needs a newer glibc than bookworm's.
FROM python:3.12-slim-trixie AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /src
RUN python -m venv /opt/posewire && /opt/posewire/bin/pip install --no-cache-dir /src

FROM python:3.12-slim-trixie
# Debian keeps only the newest version of a package, so a pin would break with its next security update.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends libusb-1.0-0 libopenni2-0 libfreenect0.5t64 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --groups video --create-home --home-dir /data posewire
COPY --from=build /opt/posewire /opt/posewire
ENV PATH=/opt/posewire/bin:$PATH HOME=/data POSEWIRE_SERVER_HOST=0.0.0.0
USER 10001
WORKDIR /data
# The token, recordings, the colour weights and compiled code.
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=180s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ.get('POSEWIRE_SERVER_PORT') or 8000), 4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["posewire"]
CMD ["serve", "camera"]
