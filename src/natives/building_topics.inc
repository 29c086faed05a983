TOPIC(construction, false)
