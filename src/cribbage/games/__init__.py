"""The rules of both games, their history, and what each seat may see of them."""
