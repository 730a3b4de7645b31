"""Several devices in one room: joining, the host's controls, and seats that are left."""
