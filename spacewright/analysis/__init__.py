"""Statistics on mapped methods, and the report."""
