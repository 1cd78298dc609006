create function catalog.undo_obstacle(is_reversible boolean, made_at timestamptz)
returns text
language sql stable
return case
    when is_reversible is null then 'CANNOT_UNDO.before_upgrade'
    when made_at < now() - platform.setting_value('undo_period')::interval then 'CANNOT_UNDO.too_old'
end;

comment on function catalog.undo_obstacle is
'Why an entry of the audit log can no longer be undone, or null.';
