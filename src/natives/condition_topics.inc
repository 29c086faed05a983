TOPIC(creep, false)
