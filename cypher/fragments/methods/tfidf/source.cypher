AND (filled OR NOT (me.rules AND source.recap))
