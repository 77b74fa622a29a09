"""`posewire overlay`: skeletons drawn on their images, as a video or a contact sheet."""
