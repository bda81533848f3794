"""What every game shares: episodes, prompts, dice, scenes and beats."""
