"""How tools lay out folders of images, and describe their cameras."""
