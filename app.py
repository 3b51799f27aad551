from ratingdesk.site.factory import create_app

app = create_app()
