"""What all printed pages share. Only `paper` is quick to import: the other modules load ReportLab."""
