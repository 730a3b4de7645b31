"""Runs the API as a server: uvicorn, request checks, rate limits, SQLite and worker processes.

Private: it may change in any release.
"""
