from django.urls import path

from games.upkeep import views

urlpatterns = [path("healthz", views.health), path("metrics", views.Metrics.as_view())]
