"""What people do, worked out from any tracker's skeletons: postures, gestures, zones, and who is nearest."""
