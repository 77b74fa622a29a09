<?xml version="1.0" encoding="UTF-8"?>
<!-- Posewire's markers on a full-body model with Rajagopal's body names. Joint centres lie at their bodies' origins. -->
<OpenSimDocument Version="40000">
<MarkerSet name="posewire"><objects>
  <Marker name="pelvis"><socket_parent_frame>/bodyset/pelvis</socket_parent_frame><location>-0.057 -0.059 0</location></Marker>
  <Marker name="pelvis_front"><socket_parent_frame>/bodyset/pelvis</socket_parent_frame><location>0.043 -0.059 0</location></Marker>
  <Marker name="chest"><socket_parent_frame>/bodyset/torso</socket_parent_frame><location>-0.049 0.274 0</location></Marker>
  <Marker name="chest_front"><socket_parent_frame>/bodyset/torso</socket_parent_frame><location>0.051 0.274 0</location></Marker>
  <Marker name="neck"><socket_parent_frame>/bodyset/torso</socket_parent_frame><location>-0.008 0.478 0</location></Marker>
  <Marker name="right_hip"><socket_parent_frame>/bodyset/femur_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_knee"><socket_parent_frame>/bodyset/tibia_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_knee_lateral"><socket_parent_frame>/bodyset/tibia_r</socket_parent_frame><location>0 0 0.05</location></Marker>
  <Marker name="right_ankle"><socket_parent_frame>/bodyset/talus_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_ankle_lateral"><socket_parent_frame>/bodyset/talus_r</socket_parent_frame><location>0 0 0.05</location></Marker>
  <Marker name="right_foot"><socket_parent_frame>/bodyset/toes_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_foot_lateral"><socket_parent_frame>/bodyset/toes_r</socket_parent_frame><location>0 0 0.05</location></Marker>
  <Marker name="right_shoulder"><socket_parent_frame>/bodyset/humerus_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_elbow"><socket_parent_frame>/bodyset/ulna_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_elbow_lateral"><socket_parent_frame>/bodyset/ulna_r</socket_parent_frame><location>0 0 0.05</location></Marker>
  <Marker name="right_wrist"><socket_parent_frame>/bodyset/hand_r</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="right_wrist_radial"><socket_parent_frame>/bodyset/hand_r</socket_parent_frame><location>0 0 0.05</location></Marker>
  <Marker name="right_hand"><socket_parent_frame>/bodyset/hand_r</socket_parent_frame><location>0 -0.08 0</location></Marker>
  <Marker name="left_hip"><socket_parent_frame>/bodyset/femur_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_knee"><socket_parent_frame>/bodyset/tibia_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_knee_lateral"><socket_parent_frame>/bodyset/tibia_l</socket_parent_frame><location>0 0 -0.05</location></Marker>
  <Marker name="left_ankle"><socket_parent_frame>/bodyset/talus_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_ankle_lateral"><socket_parent_frame>/bodyset/talus_l</socket_parent_frame><location>0 0 -0.05</location></Marker>
  <Marker name="left_foot"><socket_parent_frame>/bodyset/toes_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_foot_lateral"><socket_parent_frame>/bodyset/toes_l</socket_parent_frame><location>0 0 -0.05</location></Marker>
  <Marker name="left_shoulder"><socket_parent_frame>/bodyset/humerus_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_elbow"><socket_parent_frame>/bodyset/ulna_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_elbow_lateral"><socket_parent_frame>/bodyset/ulna_l</socket_parent_frame><location>0 0 -0.05</location></Marker>
  <Marker name="left_wrist"><socket_parent_frame>/bodyset/hand_l</socket_parent_frame><location>0 0 0</location></Marker>
  <Marker name="left_wrist_radial"><socket_parent_frame>/bodyset/hand_l</socket_parent_frame><location>0 0 -0.05</location></Marker>
  <Marker name="left_hand"><socket_parent_frame>/bodyset/hand_l</socket_parent_frame><location>0 -0.08 0</location></Marker>
</objects></MarkerSet>
</OpenSimDocument>
