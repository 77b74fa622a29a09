from posewire.protocol.skeleton_file import encode_line


def write_frames(path, frames):
    path.write_bytes(b"".join(map(encode_line, frames)))
