"""From a line's tree to the terms that run it, topic by topic as in `kg.oracle.phrases`. Start at
`compiler`."""
