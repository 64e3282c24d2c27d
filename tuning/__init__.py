"""Making the evaluation network: self-play, labelling, training and export."""
