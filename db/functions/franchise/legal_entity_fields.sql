create type franchise.legal_entity_fields as (
    name platform.label,
    inn platform.label,
    kpp platform.label,
    ogrn platform.label,
    legal_address platform.prose
);
create domain franchise.legal_entity_fields_json as jsonb;

comment on type franchise.legal_entity_fields is 'Requisites may be pasted with labels and spaces.';
