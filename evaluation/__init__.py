"""Accuracy against ground truth: labelled data sets, metrics and reports; and training `parts` on such data."""
