"""The part of reading a board that needs more than the headers have: files, encodings, lists and Tiled maps."""
