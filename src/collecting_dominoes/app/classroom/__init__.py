"""All the series that one device hosts, which a teacher calls her tables."""
