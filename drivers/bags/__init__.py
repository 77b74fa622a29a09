"""ROS 1 and ROS 2 bags. Their containers are read here, since `rosbags` refuses a file that is cut or damaged."""
