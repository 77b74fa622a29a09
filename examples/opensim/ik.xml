<?xml version="1.0" encoding="UTF-8"?>
<!-- Solves motion.trc on scaled.osim, and writes the joint angles to motion.mot. -->
<OpenSimDocument Version="40000">
<InverseKinematicsTool name="posewire">
  <model_file>scaled.osim</model_file>
  <marker_file>motion.trc</marker_file>
  <time_range>0 1e9</time_range>
  <output_motion_file>motion.mot</output_motion_file>
  <IKTaskSet><objects>
    <IKMarkerTask name="pelvis"><weight>20</weight></IKMarkerTask>
    <IKMarkerTask name="pelvis_front"><weight>50</weight></IKMarkerTask>
    <IKMarkerTask name="chest"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="chest_front"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="neck"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="right_hip"><weight>10</weight></IKMarkerTask>
    <IKMarkerTask name="right_knee"><weight>10</weight></IKMarkerTask>
    <IKMarkerTask name="right_knee_lateral"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="right_ankle"><weight>10</weight></IKMarkerTask>
    <IKMarkerTask name="right_ankle_lateral"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="right_foot"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="right_foot_lateral"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="right_shoulder"><weight>3</weight></IKMarkerTask>
    <IKMarkerTask name="right_elbow"><weight>5</weight></IKMarkerTask>
    <IKMarkerTask name="right_elbow_lateral"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="right_wrist"><weight>5</weight></IKMarkerTask>
    <IKMarkerTask name="right_wrist_radial"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="right_hand"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="left_hip"><weight>10</weight></IKMarkerTask>
    <IKMarkerTask name="left_knee"><weight>10</weight></IKMarkerTask>
    <IKMarkerTask name="left_knee_lateral"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="left_ankle"><weight>10</weight></IKMarkerTask>
    <IKMarkerTask name="left_ankle_lateral"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="left_foot"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="left_foot_lateral"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="left_shoulder"><weight>3</weight></IKMarkerTask>
    <IKMarkerTask name="left_elbow"><weight>5</weight></IKMarkerTask>
    <IKMarkerTask name="left_elbow_lateral"><weight>2</weight></IKMarkerTask>
    <IKMarkerTask name="left_wrist"><weight>5</weight></IKMarkerTask>
    <IKMarkerTask name="left_wrist_radial"><weight>1</weight></IKMarkerTask>
    <IKMarkerTask name="left_hand"><weight>1</weight></IKMarkerTask>
  </objects></IKTaskSet>
</InverseKinematicsTool>
</OpenSimDocument>
