"""Makes frames of ROS messages, wherever they come from."""
