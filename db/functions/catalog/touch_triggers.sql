create trigger touch before update on catalog.product_variant
for each row execute function platform.touch();

create trigger touch before update on catalog.option
for each row execute function platform.touch();
