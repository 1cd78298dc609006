alter table catalog.open_edit add column compared_ids bigint[];
comment on column catalog.open_edit.compared_ids is
'The products whose blockers include those found by comparing them with iiko''s menus. Null is all.';
