// The topics of natives that only affect what is seen or heard; see topic_list.inc.
