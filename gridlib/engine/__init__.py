"""The machinery under every lesson, which knows none of them. The checker uses explorers, and both use pictures."""
