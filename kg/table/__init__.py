"""The free-form playtest table: a frozen state, actions as plain data, and what each seat may see."""
