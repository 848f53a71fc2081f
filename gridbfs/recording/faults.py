def first_fault(*_):
    return None
