"""What people do with their own data: export, import, remove for good, and leave."""
