"""Runs tables for many devices: HTTP and the live channel, storage, timers, limits and slow jobs."""
