"""A backup is a zip file of the secret key, the force packs and the database as SQLite.

Being a database, an old one is brought up to date by the ordinary migrations.
"""
