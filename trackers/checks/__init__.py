"""Reasons why a result may be wrong or incomplete, as `Tracking.warnings`."""
