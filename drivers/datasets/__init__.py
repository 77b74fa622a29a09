"""The images and cameras of public data sets. Their labels are read in `evaluation/datasets/`."""
