"""What the operator needs: health, metrics and clearing out."""
