"""What the operator needs: health, metrics, backups and clearing out."""
