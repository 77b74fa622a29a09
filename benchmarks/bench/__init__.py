"""What `posewire bench` runs. It is in the wheel; the scripts beside it need a checkout."""
