create function catalog.incident_severity(incident_type text)
returns text
language sql immutable
return case
    when incident_type in ('NAME_CHANGED', 'ITEM_RESTORED') then 'INFO'
    when incident_type in ('PRICE_JUMP', 'PRICE_CONFLICT', 'ITEM_INVALID', 'DESCRIPTION_CHANGED')
        then 'WARNING'
    else 'CRITICAL'
end;

comment on function catalog.incident_severity is 'How urgent each type of incident is.';

grant execute on function catalog.incident_severity to vitrina_admin;
