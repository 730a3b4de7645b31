"""Recently deleted: whatever a device deletes can be put back for thirty days."""
