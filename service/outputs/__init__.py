"""Live outputs: plain OSC, VMC and VRChat trackers over UDP, and NAO's angles for the stream."""
