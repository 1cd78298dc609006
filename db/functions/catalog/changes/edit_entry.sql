create view catalog.edit_entry as
select
    l.*,
    l as entry
from platform.audit_log as l
where
    l.entity_type = any(array(select t.name from platform.changeable_table as t))
    and l.action in ('CREATE', 'UPDATE', 'PUBLISH', 'DELETE')
    and l.is_reversible is not false
    -- Files are uploaded, and triage follows iiko. Only what a person decides about them is an edit.
    and (l.entity_type not in ('media.file', 'catalog.item_triage') or l.action = 'UPDATE')
    and (l.entity_type <> 'media.file' or l.diff ?| '{original_name,alt,folder,focal_x,focal_y}')
    and (l.entity_type <> 'catalog.item_triage' or not l.diff @? '$.status.* ? (@ == "MAPPED")');

comment on view catalog.edit_entry is 'The entries of the audit log that edits of the catalog are made of.';
