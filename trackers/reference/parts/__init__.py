"""`parts`, the multi-channel mixture of parts of Martinez-Berti et al."""
