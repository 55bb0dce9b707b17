"""`unmanaged: Delete`: removing from an organization what no resource declares."""
