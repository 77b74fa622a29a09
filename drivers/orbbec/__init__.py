"""Orbbec's Femto and Gemini cameras, through the maker's pyorbbecsdk2."""
