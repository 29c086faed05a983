// The topics of natives that only affect what is seen or heard; see topic_list.inc.
TOPIC(decal, false)
TOPIC(effect, false)
TOPIC(leaderboard, false)
TOPIC(multiboard, false)
TOPIC(quest, false)
TOPIC(screen, false)
TOPIC(text_tag, false)
