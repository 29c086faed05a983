// The kinds of object that are only seen or heard; see object_list.inc. Their types are in presentation_state.h.
