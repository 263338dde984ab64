from auth import login, register


def handle(request):
    """Routes a request, and returns its status and message."""
    form = request["form"]
    if request["path"] == "/register":
        register(form["name"], form["password"])
        return 201, "Welcome"
    if request["path"] == "/login":
        if login(form["name"], form["password"]):
            return 200, "Hello again"
        return 401, "Wrong name or password"
    return 404, "Not found"
