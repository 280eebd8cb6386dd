"""What leaves the screen: pages to print, and files to download."""
