"""`volumetric`, the HYBRID method of Michel, Qammaz and Argyros."""
