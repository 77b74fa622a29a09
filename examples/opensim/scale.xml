<?xml version="1.0" encoding="UTF-8"?>
<!-- Scales model.osim to the person in motion.trc, and writes scaled.osim. Set the mass, in kg, for dynamics. -->
<OpenSimDocument Version="40000">
<ScaleTool name="posewire">
  <mass>75</mass>
  <GenericModelMaker>
    <model_file>model.osim</model_file>
    <marker_set_file>markers.xml</marker_set_file>
  </GenericModelMaker>
  <ModelScaler>
    <scaling_order>measurements</scaling_order>
    <marker_file>motion.trc</marker_file>
    <time_range>0 1e9</time_range>
    <preserve_mass_distribution>true</preserve_mass_distribution>
    <output_model_file>scaled.osim</output_model_file>
    <MeasurementSet><objects>
      <Measurement name="trunk">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_hip right_shoulder</markers></MarkerPair>
          <MarkerPair><markers>left_hip left_shoulder</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="pelvis"><axes>X Y</axes></BodyScale>
          <BodyScale name="torso"><axes>X Y</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="hips">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_hip left_hip</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="pelvis"><axes>Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="shoulders">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_shoulder left_shoulder</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="torso"><axes>Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="thigh">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_hip right_knee</markers></MarkerPair>
          <MarkerPair><markers>left_hip left_knee</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="femur_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="femur_l"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="patella_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="patella_l"><axes>X Y Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="shank">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_knee right_ankle</markers></MarkerPair>
          <MarkerPair><markers>left_knee left_ankle</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="tibia_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="tibia_l"><axes>X Y Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="foot">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_ankle right_foot</markers></MarkerPair>
          <MarkerPair><markers>left_ankle left_foot</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="talus_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="talus_l"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="calcn_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="calcn_l"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="toes_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="toes_l"><axes>X Y Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="upper_arm">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_shoulder right_elbow</markers></MarkerPair>
          <MarkerPair><markers>left_shoulder left_elbow</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="humerus_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="humerus_l"><axes>X Y Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
      <Measurement name="forearm">
        <MarkerPairSet><objects>
          <MarkerPair><markers>right_elbow right_wrist</markers></MarkerPair>
          <MarkerPair><markers>left_elbow left_wrist</markers></MarkerPair>
        </objects></MarkerPairSet>
        <BodyScaleSet><objects>
          <BodyScale name="ulna_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="ulna_l"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="radius_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="radius_l"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="hand_r"><axes>X Y Z</axes></BodyScale>
          <BodyScale name="hand_l"><axes>X Y Z</axes></BodyScale>
        </objects></BodyScaleSet>
      </Measurement>
    </objects></MeasurementSet>
  </ModelScaler>
  <MarkerPlacer><apply>false</apply></MarkerPlacer>
</ScaleTool>
</OpenSimDocument>
